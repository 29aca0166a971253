import { notFound } from "next/navigation";

/** Brings every unknown address inside the shell, and so behind the sign-in. */
export default function UnknownPage(): never {
  notFound();
}
