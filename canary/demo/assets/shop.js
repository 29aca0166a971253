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

document.querySelectorAll("[data-reviews]").forEach(showReviews);
document.querySelectorAll("[data-disclosure]").forEach(wireDisclosure);
document.querySelectorAll("[data-delivery-days]").forEach(showDeliveryDate);
