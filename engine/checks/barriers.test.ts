import { expect, test } from "vitest";
import { axe } from "./axe";
import { BARRIERS, dialog, holdFocus } from "./testing/barriers";
import { symptomsOn } from "./testing/measure";

const SLOW = { timeout: 240_000 };
const entries = Object.entries(BARRIERS);
const pagesOf = (some: typeof entries) => Object.fromEntries(some.map(([name, [, body]]) => [name, body]));

test.for([0, 1])("each kind of barrier is found, as one finding (part %i)", SLOW, async (part) => {
  const half = entries.filter((_, at) => at % 2 === part);
  const { found } = await symptomsOn(pagesOf(half));
  expect(found).toEqual(Object.fromEntries(half.map(([name, [rule]]) => [name, [`a11y:${rule}`]])));
});

test("axe alone finds fewer than half of those kinds", SLOW, async () => {
  const { found } = await symptomsOn(pagesOf(entries), {}, { checks: [{ onPage: axe.onPage }] });
  expect([Object.keys(found).length, entries.length]).toEqual([9, 31]);
});

test("pages that do the same things properly have no finding", SLOW, async () => {
  const { sightings } = await symptomsOn({
    dialogs: `${dialog("c.focus()", "o.focus()", holdFocus)}<p><button onclick="n.showModal()">Share settings</button></p><dialog id="n" aria-label="Share"><form method="dialog"><button>Done</button></form></dialog>`,
    keys: `<style>a{outline:none;transition:box-shadow 5s}a:focus{box-shadow:0 0 0 2px}.m ul{display:none}.m:hover ul,.m:focus-within ul{display:block}.skip{position:absolute;left:-999px}.skip:focus{left:0}</style>
      <a class="skip" href="#end">Skip</a><div class="m"><p><a href="/">Account</a></p><ul><li><a href="/orders">Orders</a></ul></div>
      <p><textarea aria-label="Source" onkeydown="if(event.key==='Escape')this.free=1;if(event.key==='Tab'&&!this.free)event.preventDefault()"></textarea></p>
      <p><input type="date" aria-label="Day"></p>
      <p role="button" tabindex="0" onclick="this.append('!')" onkeydown="event.key==='Enter'&&this.click()">Wrap it</p>
      <p><a href="#" onclick="this.append('!');return false">Show the terms</a></p>
      <p id="end"><select aria-label="Sort" onchange="this.after('Sorted')"><option>New<option>Old</select></p>`,
    content: `<h2>Tea</h2><p style="font:bold 24px serif">$12.00</p><p>A strong tea for the early morning. <a href="/a">Read more</a></p>
      <p>A mild tea for the late evening. <a href="/b">Read more</a></p>
      <p lang="de">Wir liefern die Ware mit der Post, und sie ist nicht teuer.</p><p lang="ar" dir="rtl">نحن نوصل الطلبات في جميع أيام العمل.</p>
      <fieldset><legend>Size</legend><p><label><input type="radio" name="s"> Small</label></p><p><label><input type="radio" name="s"> Large</label></p></fieldset>
      <label>Code <input aria-describedby="h e"></label><p id="h" class="hint">Six digits</p><p id="e" class="error">Enter the code</p>
      <table><tr><th>Tea<th>Price${"<tr><td>Tea<td>4".repeat(3)}</table>`,
  });
  expect(sightings).toEqual([]);
});
