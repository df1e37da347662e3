// Each page says whose it is as it loads. Any that is open for someone else is then loaded afresh.
// A module runs once, even where the desk and the admin's own frame both name it.

const account = document.querySelector("script[data-account]").getAttribute("data-account");
const tabs = new BroadcastChannel("parley-login");
tabs.onmessage = ({ data }) => {
  if (!account || data === account) return;
  tabs.close();
  document.documentElement.replaceChildren(); // A browser shows the old page until the new comes.
  location.reload();
};
tabs.postMessage(account);
