"use client";

import { MutationCache, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { setNonce } from "get-nonce";
import { type ReactNode, useInsertionEffect, useState } from "react";
import { Toaster, toast } from "sonner";

function createQueryClient(): QueryClient {
  return new QueryClient({
    // Walkon is often on this machine, where it answers while the browser believes itself offline.
    defaultOptions: {
      queries: { networkMode: "always", retry: false, staleTime: 1000 },
      mutations: { networkMode: "always" },
    },
    mutationCache: new MutationCache({
      onError: (error, _variables, _result, mutation) => {
        if (!mutation.options.onError) toast.error(error.message);
      },
    }),
  });
}

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [queryClient] = useState(createQueryClient);
  // For the style with which a Radix dialog locks scrolling. A nonce passed down would change with each refresh.
  useInsertionEffect(() => setNonce(document.querySelector<HTMLElement>("script[nonce]")?.nonce ?? ""), []);
  return (
    <QueryClientProvider client={queryClient}>
      {children}
      <Toaster
        position="bottom-right"
        toastOptions={{
          unstyled: true,
          classNames: {
            toast: "card flex w-full items-center gap-2 px-3.5 py-3 font-sans text-sm shadow-lg",
            error: "text-danger",
            actionButton: "ml-auto shrink-0 rounded px-1.5 py-0.5 font-medium text-accent",
          },
        }}
      />
    </QueryClientProvider>
  );
}
