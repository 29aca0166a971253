import type { Rule } from "./rule";

const FILE_NAME = /\.(png|jpe?g|gif|svg|webp|avif|bmp)$|^(img|dsc|image|screenshot)[_ -]?\d+$/i;
const FILLER =
  /^(an? )?(image|img|picture|pic|photo|graphic|icon|alt|alt text|untitled|placeholder|spacer|undefined|null)( ?\d+)?$/i;

export const uselessAlt: Rule = {
  name: "useless-alt",
  ofContent: true,
  title: "An image's text alternative says nothing about it",
  expected: "The alt text says what the image shows, or is empty when the image is only decoration.",
  find: (page) =>
    page.all<HTMLImageElement>("img[alt]:not([aria-hidden=true] *,[aria-label])").flatMap((image) => {
      const alt = image.alt.trim();
      // In a list of files, the file's name is what the picture stands for.
      const isListed = FILE_NAME.test(alt) && image.closest("li,tr,figure,dl")?.textContent.includes(alt);
      return (FILE_NAME.test(alt) || FILLER.test(alt)) && !isListed
        ? { element: image, note: `Its alt text is "${alt}".` }
        : [];
    }),
};
