// Each page says whose it is as it loads. Any that is open for someone else is then loaded afresh.

{
  const { account } = document.currentScript.dataset;
  const tabs = new BroadcastChannel("parley-login");
  tabs.onmessage = ({ data }) => {
    if (!account || data === account) return;
    tabs.close();
    document.documentElement.replaceChildren(); // A browser shows the old page until the new comes.
    location.reload();
  };
  tabs.postMessage(account);
}
