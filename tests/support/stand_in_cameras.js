// Cameras that may be busy or missing. Set window.CAMERAS before this runs: [{id, facing, broken?}].
// window.opened lists each try, with "!" after one that failed.
window.opened = [];

let picture = null;
/** Every camera shows this JPEG from now on. */
window.showPicture = async (base64) => {
  picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))]));
};

navigator.mediaDevices.enumerateDevices = async () => CAMERAS.map(({ id }) => ({ kind: "videoinput", deviceId: id, label: id }));

navigator.mediaDevices.getUserMedia = async ({ video }) => {
  const usual = CAMERAS.find(({ facing }) => facing === "environment") ?? CAMERAS[0];
  const camera = video.deviceId ? CAMERAS.find(({ id }) => id === video.deviceId.exact) : usual;
  if (!camera) throw new DOMException("none", "NotFoundError");
  opened.push(camera.id + (camera.broken ? "!" : ""));
  if (camera.broken) throw new DOMException("busy", "NotReadableError");
  const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 960 });
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#865";
  setInterval(() => (picture ? pen.drawImage(picture, 0, 0, 1280, 960) : pen.fillRect(0, 0, 1280, 960)), 100);
  const stream = canvas.captureStream(10);
  stream.getVideoTracks()[0].getSettings = () => ({ deviceId: camera.id, facingMode: camera.facing });
  return stream;
};
