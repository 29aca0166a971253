import { Check, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Section } from "@/components/ui/page";
import { Row, Rows } from "@/components/ui/rows";
import type { Dashboard } from "@/lib/domain/views/dashboard";
import { demoCost, TryTheDemo } from "./try-the-demo";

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
          puts what it finds on the board. {demoCost(dashboard.modelId)}
        </p>
        <TryTheDemo variant="primary" size="large" />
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
