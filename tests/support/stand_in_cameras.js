// Cameras that may be busy or missing. Set window.CAMERAS before this runs: [{id, facing, broken?}].
// window.opened lists each try, with "!" after one that failed.
window.opened = [];

navigator.mediaDevices.enumerateDevices = async () => CAMERAS.map(({ id }) => ({ kind: "videoinput", deviceId: id, label: id }));

navigator.mediaDevices.getUserMedia = async ({ video }) => {
  const usual = CAMERAS.find(({ facing }) => facing === "environment") ?? CAMERAS[0];
  const camera = video.deviceId ? CAMERAS.find(({ id }) => id === video.deviceId.exact) : usual;
  if (!camera) throw new DOMException("none", "NotFoundError");
  opened.push(camera.id + (camera.broken ? "!" : ""));
  if (camera.broken) throw new DOMException("busy", "NotReadableError");
  const canvas = Object.assign(document.createElement("canvas"), { width: 320, height: 240 });
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#865";
  setInterval(() => pen.fillRect(0, 0, 320, 240), 100);
  const stream = canvas.captureStream(10);
  stream.getVideoTracks()[0].getSettings = () => ({ deviceId: camera.id, facingMode: camera.facing });
  return stream;
};
