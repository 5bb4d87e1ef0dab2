// What tests find in a web export's page, and what they put there.
interface Window {
  dabble: import("../../app/web/page/main.js").Player;
  loudest: number;
  pad: { buttons: { pressed: boolean }[]; axes: number[] };
}
