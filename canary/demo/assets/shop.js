async function showReviews(region) {
  const response = await fetch(region.dataset.reviews);
  if (!response.ok) {
    region.textContent = "Reviews could not be loaded.";
    return;
  }
  const reviews = await response.json();
  region.replaceChildren(
    ...reviews.map((review) => Object.assign(document.createElement("blockquote"), { textContent: review })),
  );
}

function showDeliveryDate(slot) {
  const date = new Date();
  date.setDate(date.getDate() + Number(slot.dataset.deliveryDays));
  slot.textContent = new Intl.DateTimeFormat("en-US", { dateStyle: "full" }).format(date);
}

function wireDisclosure(button) {
  const panel = document.getElementById(button.getAttribute("aria-controls"));
  button.addEventListener("click", () => {
    panel.hidden = !panel.hidden;
    button.setAttribute("aria-expanded", String(!panel.hidden));
  });
}

function wireDialog(button) {
  const dialog = button.nextElementSibling;
  button.addEventListener("click", () => {
    if (button.dataset.opens === "modal") dialog.showModal();
    else dialog.open = true;
  });
  dialog.querySelector("button").addEventListener("click", () => dialog.close());
}

function wireExport(button) {
  const [progress, status] = button.closest("section").querySelectorAll("progress, [role=status]");
  button.addEventListener("click", async () => {
    if (!progress.hidden) return;
    progress.hidden = false;
    status.textContent = "Counting the stock…";
    for (let done = 0; done < progress.max; done++) {
      progress.value = done;
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
    progress.hidden = true;
    const link = { href: button.dataset.prepares, textContent: "Download the price list (CSV)", className: "more" };
    status.replaceChildren(Object.assign(document.createElement("a"), link));
  });
}

function on(type, selector, handle) {
  for (const element of document.querySelectorAll(selector)) element.addEventListener(type, handle);
}

on("click", "[data-expands]", ({ target }) => target.nextElementSibling.toggleAttribute("hidden"));
on("change", "[data-submits]", ({ target }) => target.form.submit());
on("keydown", "[data-keeps-tab] textarea", (event) => event.key === "Tab" && event.preventDefault());
document.querySelectorAll("[data-opens]").forEach(wireDialog);
document.querySelectorAll("[data-prepares]").forEach(wireExport);
document.querySelectorAll("[data-reviews]").forEach(showReviews);
document.querySelectorAll("[data-disclosure]").forEach(wireDisclosure);
document.querySelectorAll("[data-delivery-days]").forEach(showDeliveryDate);
