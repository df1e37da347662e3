// Each page says whose it is as it loads. Any that is open for someone else is then loaded afresh.

{
  const { account } = document.currentScript.dataset;
  const tabs = new BroadcastChannel("parley-login");
  tabs.onmessage = ({ data }) => account && data !== account && location.reload();
  tabs.postMessage(account);
}
