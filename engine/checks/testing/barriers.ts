const dot = `src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>" width="30" height="30"`;

export function dialog(onOpen: string, onClose: string, script = "") {
  return `<p><button id="o" onclick="d.hidden=false;${onOpen}">Rename</button></p>
  <div id="d" hidden role="dialog" aria-modal="true" aria-label="Rename" style="position:fixed;inset:0;background:#fff">
  <button id="c" onclick="d.hidden=true;${onClose}">Close</button></div><p><a href="/">Home</a></p><script>${script}</script>`;
}
export const holdFocus = `d.onkeydown = (e) => e.key !== "Tab"`;

/** One page for each kind of accessibility barrier, with the rule that finds it. */
export const BARRIERS: Record<string, [rule: string, body: string]> = {
  "image-without-alt": ["image-alt", `<img ${dot}>`],
  "field-without-label": ["label", `<input>`],
  "button-without-name": ["button-name", `<button style="width:30px;height:30px"></button>`],
  "link-without-name": ["link-name", `<a href="/"><img alt="" ${dot}></a>`],
  "low-contrast": ["color-contrast", `<p style="color:#bbb">Faint words</p>`],
  "frame-without-title": ["frame-title", `<iframe srcdoc="Hi"></iframe>`],
  "wrong-aria": ["aria-valid-attr-value", `<p role="checkbox" aria-checked="maybe" tabindex="-1">Gift</p>`],
  "broken-list": ["list", `<ul><p>One</p></ul>`],
  "small-targets": [
    "target-size",
    `<style>button{padding:9px}@media (max-width:500px){button{width:14px;height:14px;padding:0}}</style><button aria-label="Previous"></button><button aria-label="Next"></button>`,
  ],
  trap: [
    "keyboard-trap",
    `<input aria-label="Code" onkeydown="event.key==='Tab'&&event.preventDefault()"><p><a href="/">Home</a></p>`,
  ],
  "no-focus-ring": ["invisible-focus", `<a href="/" style="outline:none">Home</a>`],
  "out-of-order": [
    "focus-order",
    `<form><p><input aria-label="A" tabindex="2"></p><p><input aria-label="B" tabindex="1"></p></form>`,
  ],
  "clickable-div": ["mouse-only", `<div onclick="this.append(' done')">Add a gift note</div>`],
  "button-without-keys": [
    "mouse-only",
    `<div role="button" tabindex="0" onclick="this.append(' done')">Add a gift note</div>`,
  ],
  "hover-menu": [
    "hover-only-menu",
    `<style>.m ul{display:none}.m:hover ul{display:block}</style><div class="m">Account<ul><li><a href="/orders">Orders</a></ul></div>`,
  ],
  "dialog-ignores-focus": ["dialog-focus-not-taken", dialog("", "")],
  "dialog-leaks-focus": ["dialog-focus-not-held", dialog("c.focus()", "o.focus()")],
  "dialog-drops-focus": ["dialog-focus-not-returned", dialog("c.focus()", "", holdFocus)],
  "jump-menu": [
    "change-on-input",
    `<select aria-label="Shop" onchange="location='/'"><option>North<option>South</select>`,
  ],
  "vague-link": ["vague-link-text", `<p>For our prices <a href="/">click here</a>.</p>`],
  "clashing-links": [
    "clashing-link-text",
    `<p>See the <a href="/a">guide</a> and also the <a href="/b">guide</a>.</p>`,
  ],
  "placeholder-link": ["placeholder-link", `<a href="#">Terms of sale</a>`],
  "file-name-alt": ["useless-alt", `<img alt="IMG_2041.jpg" ${dot}>`],
  "loose-radios": [
    "ungrouped-choices",
    `<p>Size</p><p><label><input type="radio" name="s"> Small</label></p><p><label><input type="radio" name="s"> Large</label></p>`,
  ],
  "loose-hint": ["loose-hint", `<label>Code <input></label><p class="hint">Six digits, from your letter</p>`],
  "loose-error": [
    "loose-error",
    `<form onsubmit="e.hidden=false;return false"><label>Town <input></label><p id="e" class="error" hidden>Enter a town</p><p><button>Continue</button></p></form>`,
  ],
  "bold-heading": [
    "fake-heading",
    `<div style="font:bold 24px serif">Delivery times</div><p>We deliver on all working days.</p>`,
  ],
  "typed-list": ["fake-list", `<p>• Tea<br>• Milk<br>• Sugar</p>`],
  "table-without-headers": ["table-without-headers", `<table>${"<tr><td>Tea<td>4".repeat(3)}</table>`],
  "wrong-language": ["wrong-language", `<p>Wir liefern die Ware mit der Post, und sie ist nicht teuer.</p>`],
  "wrong-direction": ["wrong-direction", `<p lang="ar">نحن نوصل الطلبات في جميع أيام العمل.</p>`],
};
