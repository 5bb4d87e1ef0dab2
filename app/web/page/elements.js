/**
 * One of those in `index.html`.
 * @param {string} id
 */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Calls `act` when a button is pressed and let go. A browser sends no `click` while another finger is
 * down, so that serves only the keyboard.
 * @param {HTMLElement} button
 * @param {() => unknown} act
 */
export function onPress(button, act) {
  /** @type {number | undefined} */
  let pressedBy;
  button.addEventListener("pointerdown", (event) => (pressedBy = event.button === 0 ? event.pointerId : undefined));
  button.addEventListener("pointerup", (event) => {
    if (event.pointerId === pressedBy) act();
    pressedBy = undefined;
  });
  button.addEventListener("click", (event) => event.detail === 0 && act());
}
