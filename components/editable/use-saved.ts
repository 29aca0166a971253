import { useRouter } from "next/navigation";
import { toast } from "sonner";

/** What follows a save: back to the list, which must not come from the router's cache. */
export function useSaved(listPath: string): (saved: { slug: string }) => void {
  const router = useRouter();
  return ({ slug }) => {
    toast.success(`Saved ${slug}`);
    router.push(listPath);
    router.refresh();
  };
}
