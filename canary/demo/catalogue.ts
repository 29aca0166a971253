export interface Plant {
  id: number;
  name: string;
  /** In whole dollars. */
  price: number;
  light: string;
  about: string;
  care: string;
  review: string;
  drawing: { leaves: number; width: number; spread: number; leaf: string; pot: string; ground: string };
}

export const catalogue: readonly Plant[] = [
  {
    id: 101,
    name: "Boston Fern",
    price: 24,
    light: "Soft light",
    about: "A fountain of soft fronds that is happiest in a steamy bathroom.",
    care: "Keep the soil damp and mist the fronds twice a week.",
    review: "Twice the size after one summer.",
    drawing: { leaves: 15, width: 17, spread: 165, leaf: "#4c9a5b", pot: "#c9704a", ground: "#e6efdc" },
  },
  {
    id: 102,
    name: "Snake Plant",
    price: 18,
    light: "Any light",
    about: "Upright, striking and almost impossible to kill.",
    care: "Water once a month, and less in winter.",
    review: "Forgot it for six weeks and it did not notice.",
    drawing: { leaves: 7, width: 20, spread: 44, leaf: "#3d7a52", pot: "#fbf7ee", ground: "#f1e3cd" },
  },
  {
    id: 103,
    name: "Bird of Paradise",
    price: 120,
    light: "Full sun",
    about: "Broad paddles on tall stems, for a room with space to fill.",
    care: "Give it your brightest window and water it weekly.",
    review: "Arrived without a single torn leaf.",
    drawing: { leaves: 5, width: 44, spread: 84, leaf: "#2c7559", pot: "#39424a", ground: "#dcebea" },
  },
  {
    id: 104,
    name: "Aloe Vera",
    price: 9,
    light: "Full sun",
    about: "A sturdy succulent for a sunny kitchen sill.",
    care: "Let the soil dry out fully, then soak it.",
    review: "Small, healthy and very well packed.",
    drawing: { leaves: 9, width: 21, spread: 112, leaf: "#6aa889", pot: "#d9a441", ground: "#f7ecd2" },
  },
  {
    id: 105,
    name: "Cast Iron Plant",
    price: 42,
    light: "Shade",
    about: "Deep green leaves for the dim corner where nothing else grows.",
    care: "Water every other week and dust the leaves.",
    review: "Thriving in a north-facing hallway.",
    drawing: { leaves: 7, width: 36, spread: 110, leaf: "#27613f", pot: "#c98877", ground: "#f6e2db" },
  },
  {
    id: 106,
    name: "Spider Plant",
    price: 15,
    light: "Soft light",
    about: "Quick to grow, and generous with plantlets to give away.",
    care: "Water weekly, with rainwater if the tips turn brown.",
    review: "Already has three babies.",
    drawing: { leaves: 19, width: 9, spread: 176, leaf: "#79b255", pot: "#5b7fa3", ground: "#e3e8f1" },
  },
];
