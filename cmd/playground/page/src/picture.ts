// Pictures in the results, and the player for those that have steps.
import { button, download, fromBase64, latestOnly, make } from "./dom";
import { ask, restarts } from "./interpreter";
import type { ShownScene } from "./protocol";

/** As an image, a picture can run and fetch nothing. */
export function setPicture(image: HTMLImageElement, svg: string): void {
  const source = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  if (image.src !== source) image.src = source;
  image.alt = /<title>(.*?)<\/title>/.exec(svg)?.[1] ?? "";
}

/** Which picture is meant, and at which step. */
type Which = () => { number: number; step: number };

export function downloadButtons(which: Which, formats: string[]): HTMLElement[] {
  return formats.map((format) => {
    const name = `picture.${format}`;
    const control = button(format.toUpperCase(), async () => {
      control.ariaBusy = "true";
      const file = await ask("export", { ...which(), name });
      control.ariaBusy = "false";
      if (file) download(name, fromBase64(file));
    });
    return Object.assign(control, { className: "quiet", ariaLabel: `Download as ${format.toUpperCase()}` });
  });
}

/** Playing takes about this long, unless that would make the steps slower than slowestRate a second. */
const playingSeconds = 12;
const slowestRate = 8;

function player(scene: ShownScene, image: HTMLImageElement, slider: HTMLInputElement, which: Which): HTMLElement[] {
  const { steps, counts, animated } = scene;
  const caption = make("output", { ariaLive: "off" }, counts);
  const toggle = button("Play", () => (timer ? pause() : play()), "toggle");
  let timer = 0;

  const draw = latestOnly(async () => {
    const frame = await ask("frame", which());
    if (!frame) return pause();
    setPicture(image, frame.svg);
    caption.value = frame.counts;
  });
  function pause(): void {
    clearInterval(timer);
    timer = 0;
    toggle.textContent = "Play";
  }
  function play(): void {
    const [first, began] = [slider.valueAsNumber % steps, performance.now()];
    const rate = Math.max(steps / playingSeconds, slowestRate) / 1000;
    toggle.textContent = "Pause";
    timer = setInterval(() => {
      const step = Math.min(first + Math.floor((performance.now() - began) * rate), steps);
      if (step === steps || !image.isConnected) pause();
      if (step === slider.valueAsNumber) return;
      slider.valueAsNumber = step;
      draw();
    }, 50);
  }
  slider.oninput = () => {
    pause();
    draw();
  };
  if (animated && !matchMedia("(prefers-reduced-motion: reduce)").matches) play();
  return [make("div", { className: "row player" }, toggle, slider), caption];
}

export function figure(scene: ShownScene): HTMLElement {
  const image = make("img", {});
  setPicture(image, scene.svg);
  const [moves, steps, drawnAt] = [scene.steps > 0, String(scene.steps), restarts];
  const slider = make("input", { type: "range", max: steps, value: steps, ariaLabel: "Step" });
  // No picture has the number -1, so a later interpreter says that this one is no longer kept.
  const which = () => ({ number: restarts === drawnAt ? scene.number : -1, step: slider.valueAsNumber });
  const enlarge = button("Enlarge", () => setEnlarged(!whole.matches(":popover-open")), "quiet");
  const downloads = downloadButtons(which, moves ? ["svg", "png", "gif"] : ["svg", "png"]);
  const controls = moves ? player(scene, image, slider, which) : [];
  controls.push(make("div", { className: "row" }, enlarge, ...downloads));
  const whole = make("figure", {}, make("div", { className: "stage" }, image), make("figcaption", {}, ...controls));

  function setEnlarged(isEnlarged: boolean): void {
    whole.popover = isEnlarged ? "auto" : null;
    enlarge.textContent = isEnlarged ? "Close" : "Enlarge";
    if (isEnlarged) whole.showPopover();
    enlarge.focus();
  }
  whole.ontoggle = ({ newState }) => newState === "closed" && setEnlarged(false);
  return whole;
}
