import { plantedDefects } from "@/canary/demo/defects";
import { WalkonError } from "@/lib/domain/errors";

/** Reads `all`, `none` or ids between commas. */
export function chooseDefects(choice: string): typeof plantedDefects {
  if (choice === "all") return plantedDefects;
  if (choice === "none") return [];
  const chosen = choice.split(",").map((id) => id.trim());
  const known: string[] = plantedDefects.map(({ id }) => id);
  const unknown = chosen.find((id) => !known.includes(id));
  if (unknown !== undefined) {
    throw new WalkonError(
      "invalid_input",
      `There is no defect "${unknown}". Give all, none or some of: ${known.join(", ")}.`,
    );
  }
  return plantedDefects.filter(({ id }) => chosen.includes(id));
}
