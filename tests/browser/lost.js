/** The controls that no scrolling brings under a finger, and the text that a box cuts off with no ellipsis. */
window.lost = async () => {
  // What has just appeared under a finger lets taps pass for half a second. A mark that stays longer is reported.
  for (let waits = 0; waits < 40 && document.querySelector("[data-just-appeared]"); waits++)
    await new Promise((later) => setTimeout(later, 50));
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");

  function isReachable(control) {
    return ["center", "start", "end"].some((block) => {
      control.scrollIntoView({ block, inline: "center", behavior: "instant" });
      const { x, y, width, height } = control.getClientRects()[0];
      return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  }

  function isCut(text, axis, [start, end]) {
    const range = new Range();
    range.selectNode(text);
    const letters = range.getBoundingClientRect();
    // A line's box is taller than its ink.
    const slack = axis === "Y" ? Number.parseFloat(getComputedStyle(text.parentElement).fontSize) / 3 : 2;
    for (let box = text.parentElement; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.display === "contents") continue;
      const edges = box.getBoundingClientRect();
      if (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none") return false;
      if (["auto", "scroll"].includes(style[`overflow${axis}`])) return false;
      const spills = letters[start] < edges[start] - slack || letters[end] > edges[end] + slack;
      if (spills && style[`overflow${axis}`] !== "visible") return true;
    }
    return false;
  }

  const found = [];
  const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (!text.data.trim() || !isShown(text.parentElement) || text.parentElement.closest("svg")) continue;
    if (isCut(text, "X", ["left", "right"]) || isCut(text, "Y", ["top", "bottom"])) found.push(`cut: ${text.data}`);
  }
  for (const control of front.querySelectorAll("a[href], button, input, select, summary")) {
    if (isShown(control) && !isReachable(control)) found.push(`unreachable: ${control.ariaLabel ?? control.outerHTML}`);
  }
  return found;
};
