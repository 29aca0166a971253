"use client";

import { useMutation } from "@tanstack/react-query";
import { Check, ChevronRight, Play } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { tryDemoAction } from "@/app/(app)/runs/actions";
import { unwrap } from "@/components/data/unwrap";
import { startedPath } from "@/components/runs/run-wording";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/page";
import { Row, Rows } from "@/components/ui/rows";
import type { Dashboard } from "@/lib/domain/views/dashboard";

function TryTheDemo(): ReactNode {
  const router = useRouter();
  const demo = useMutation({
    mutationFn: () => unwrap(tryDemoAction({})),
    onSuccess: (started) => router.push(startedPath(started)),
  });
  return (
    <Button
      variant="primary"
      size="large"
      icon={<Play className="size-3.5" />}
      busy={demo.isPending || demo.isSuccess}
      onClick={() => demo.mutate()}
    >
      Try the demo
    </Button>
  );
}

export function GettingStarted({ dashboard }: { dashboard: Dashboard }): ReactNode {
  const stages = [
    {
      title: "Add a target",
      detail: "Your app’s address. It stays read-only unless you say otherwise.",
      href: "/targets/new",
      done: dashboard.targetCount > 0,
    },
    {
      title: "Write a cast",
      detail: "Who uses your app, on which device, and what they want.",
      href: "/casts/new",
      done: dashboard.castCount > 0,
    },
    { title: "Start a run", detail: "Watch it live, then decide on its findings.", href: "/runs/new", done: false },
  ];
  return (
    <div className="mx-auto max-w-xl space-y-10 md:pt-16">
      <div className="flex flex-col items-center pt-6 text-center">
        <h2 className="font-semibold text-2xl tracking-tight">See your first findings</h2>
        <p className="mt-2 mb-5 text-balance text-muted">
          The demo is a small app with planted defects. Walkon starts it on this machine, walks it in a real browser and
          puts what it finds on the board.{" "}
          {dashboard.modelId ? `Its personas use ${dashboard.modelId}, which costs tokens.` : "It needs no API key."}
        </p>
        <TryTheDemo />
      </div>
      <Section title="Or test your own app">
        <Rows>
          {stages.map(({ done, ...stage }, index) => (
            <Row
              key={stage.href}
              {...stage}
              leading={
                <span className="grid size-6 shrink-0 place-items-center rounded-full bg-sunken font-medium text-muted text-xs">
                  {done ? <Check role="img" aria-label="Done" className="size-3.5 text-success" /> : index + 1}
                </span>
              }
            >
              <ChevronRight className="max-sm:hidden" />
            </Row>
          ))}
        </Rows>
      </Section>
    </div>
  );
}
