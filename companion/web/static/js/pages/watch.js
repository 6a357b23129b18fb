// The table screen of the phone that lies over the cards.

import { $, button, fill, h } from "../dom.js";
import { hopToHttps } from "../scan/camera.js";
import { canvasIsHonest, shrink } from "../scan/picture.js";
import { cameraSwitch } from "../scan/stream.js";
import { keepLooking } from "../watch/camera-loop.js";
import { Frames } from "../watch/frames.js";
import { showViewfinder } from "../watch/viewfinder.js";
import { showTable } from "./table.js";

/** @import {Table} from "../table/table.js" */

const FRAME_SIDE = 1600; // px

/** @type {import("../app.js").Mount} */
export async function mount(page, app) {
  if (app.prefs.get("speech") === null) app.prefs.turn("speech", true);
  const { table } = await showTable(page, app);
  const advice = $(page, "#advice");
  const setSeeing = showViewfinder($(page, "#viewfinder"), advice, table);
  /** @param {string} why @param {HTMLElement} [way] */
  const cannot = (why, way) => {
    page.toggleAttribute("data-cannot", true);
    fill(advice, h("p", null, why), h("div.row", null, way, h("a.button", { href: app.link(`t/${table.state.id}`) }, "Use taps")));
  };

  if (!isSecureContext) {
    const hop = () => hopToHttps(app, `t/${table.state.id}/live?then=watch`);
    cannot("Watching needs the live camera, and that needs a private connection.", button("Start watching", hop, ".primary"));
    if (app.prefs.isOn("certificate")) hop();
  } else if (!canvasIsHonest()) {
    cannot("This browser’s fingerprinting protection scrambles the live picture, so it cannot watch.");
  } else {
    if (app.fragment === "live") app.prefs.turn("certificate", true);
    advice.after(cameraSwitch(app, $(page, "video")));
    watch($(page, "video"), table, setSeeing, () =>
      new Promise((resolve) => {
        const again = button("Try again", () => {
          page.removeAttribute("data-cannot");
          resolve(fill(advice));
        }, ".primary");
        cannot("This phone did not let Cardside use the camera. Allow it in the browser’s settings for this page.", again);
      }));
  }
}

/**
 * @param {HTMLVideoElement} video @param {Table} table @param {(seeing: boolean) => void} setSeeing
 * @param {() => Promise<unknown>} onRefused
 */
function watch(video, table, setSeeing, onRefused) {
  const frames = new Frames(table, () => shrink(video, video.videoWidth, video.videoHeight, FRAME_SIDE));
  let was = table.state.watching;
  table.on("change", () => {
    const now = table.state.watching;
    const stopped = now && !now.on && !now.silent;
    if (stopped && (was?.on || was?.silent)) table.app.go(`t/${table.state.id}`, "replace");
    else if (was && was.look !== now?.look) frames.lookAgain();
    was = now;
  });
  keepLooking(video, table.app, {
    onGlance: (glance, now) => frames.see(glance, now),
    onBlind: () => setSeeing(false),
    onSight() {
      setSeeing(true);
      frames.startOver();
    },
    onRefused,
  });
}
