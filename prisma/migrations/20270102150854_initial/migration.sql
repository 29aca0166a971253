-- CreateEnum
CREATE TYPE "Role" AS ENUM ('admin', 'operator', 'reviewer', 'viewer');

-- CreateEnum
CREATE TYPE "Driver" AS ENUM ('model', 'explorer', 'replay');

-- CreateEnum
CREATE TYPE "RunStatus" AS ENUM ('queued', 'running', 'done');

-- CreateEnum
CREATE TYPE "Outcome" AS ENUM ('completed', 'failed', 'stuck', 'budget_exhausted', 'timed_out', 'sign_in_failed', 'provider_filtered', 'cancelled', 'interrupted', 'errored');

-- CreateEnum
CREATE TYPE "Severity" AS ENUM ('low', 'medium', 'high');

-- CreateEnum
CREATE TYPE "FindingKind" AS ENUM ('bug', 'accessibility', 'usability', 'permission', 'security');

-- CreateEnum
CREATE TYPE "FindingStatus" AS ENUM ('pending', 'confirmed', 'rejected', 'fixed');

-- CreateEnum
CREATE TYPE "SightingSource" AS ENUM ('model', 'harness');

-- CreateEnum
CREATE TYPE "Trend" AS ENUM ('new', 'ongoing', 'regressed');

-- CreateEnum
CREATE TYPE "AuthorKind" AS ENUM ('person', 'token', 'harness', 'model');

-- CreateEnum
CREATE TYPE "ChangeKind" AS ENUM ('status', 'regressed', 'severity', 'title', 'assignee', 'ticket', 'comment', 'note', 'merged_into', 'merged_from', 'split_into', 'split_from');

-- CreateEnum
CREATE TYPE "Verdict" AS ENUM ('supported', 'unsupported', 'unsure');

-- CreateEnum
CREATE TYPE "ReviewOutcome" AS ENUM ('settled', 'advised', 'set_aside', 'skipped', 'failed');

-- CreateTable
CREATE TABLE "Person" (
    "id" UUID NOT NULL,
    "email" TEXT NOT NULL,
    "passwordHash" TEXT,
    "oidcSubject" TEXT,
    "role" "Role" NOT NULL,
    "sessionVersion" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "disabledAt" TIMESTAMPTZ(3),

    CONSTRAINT "Person_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Invite" (
    "id" UUID NOT NULL,
    "codeHash" TEXT NOT NULL,
    "email" TEXT,
    "role" "Role" NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Invite_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Token" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "role" "Role" NOT NULL,
    "hash" TEXT NOT NULL,
    "isInit" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expiresAt" TIMESTAMPTZ(3),
    "lastUsedAt" TIMESTAMPTZ(3),
    "revokedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Token_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SignInAttempts" (
    "email" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "SignInAttempts_pkey" PRIMARY KEY ("email")
);

-- CreateTable
CREATE TABLE "Target" (
    "id" UUID NOT NULL,
    "slug" TEXT NOT NULL,
    "settings" JSONB NOT NULL,
    "isDemo" BOOLEAN NOT NULL DEFAULT false,
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,
    "archivedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Target_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Cast" (
    "id" UUID NOT NULL,
    "slug" TEXT NOT NULL,
    "personas" JSONB NOT NULL,
    "isDemo" BOOLEAN NOT NULL DEFAULT false,
    "version" INTEGER NOT NULL DEFAULT 1,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,
    "archivedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Cast_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Batch" (
    "id" UUID NOT NULL,
    "targetId" UUID NOT NULL,
    "castId" UUID NOT NULL,
    "baseUrl" TEXT,
    "commit" TEXT,
    "startedBy" TEXT NOT NULL,
    "idempotencyKey" TEXT,
    "requestHash" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Batch_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Run" (
    "id" UUID NOT NULL,
    "batchId" UUID NOT NULL,
    "targetId" UUID NOT NULL,
    "persona" TEXT NOT NULL,
    "scenario" TEXT NOT NULL,
    "settings" JSONB NOT NULL,
    "isDemo" BOOLEAN NOT NULL DEFAULT false,
    "status" "RunStatus" NOT NULL DEFAULT 'queued',
    "driver" "Driver",
    "modelId" TEXT,
    "workerId" UUID,
    "cancelRequested" BOOLEAN NOT NULL DEFAULT false,
    "stepCount" INTEGER NOT NULL DEFAULT 0,
    "sightingCount" INTEGER NOT NULL DEFAULT 0,
    "wasBlocked" BOOLEAN NOT NULL DEFAULT false,
    "isSuspect" BOOLEAN NOT NULL DEFAULT false,
    "usage" JSONB NOT NULL,
    "reviewStatus" "RunStatus",
    "reviewWorkerId" UUID,
    "reviewUsage" JSONB,
    "outcome" "Outcome",
    "message" TEXT,
    "goalMet" BOOLEAN,
    "summary" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "startedAt" TIMESTAMPTZ(3),
    "endedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Run_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Step" (
    "runId" UUID NOT NULL,
    "n" INTEGER NOT NULL,
    "tool" TEXT NOT NULL,
    "input" JSONB NOT NULL,
    "action" TEXT NOT NULL,
    "failed" BOOLEAN NOT NULL,
    "thought" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "observation" TEXT NOT NULL,
    "hiddenText" TEXT NOT NULL,
    "problems" JSONB NOT NULL,
    "durationMs" INTEGER NOT NULL,
    "screenshotHash" TEXT,

    CONSTRAINT "Step_pkey" PRIMARY KEY ("runId","n")
);

-- CreateTable
CREATE TABLE "Screenshot" (
    "hash" TEXT NOT NULL,
    "jpeg" BYTEA NOT NULL,

    CONSTRAINT "Screenshot_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Event" (
    "id" BIGSERIAL NOT NULL,
    "runId" UUID NOT NULL,
    "data" JSONB NOT NULL,

    CONSTRAINT "Event_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Sighting" (
    "id" UUID NOT NULL,
    "runId" UUID NOT NULL,
    "findingId" UUID NOT NULL,
    "mergedFromId" UUID,
    "source" "SightingSource" NOT NULL,
    "title" TEXT NOT NULL,
    "kind" "FindingKind" NOT NULL,
    "severity" "Severity" NOT NULL,
    "symptom" TEXT NOT NULL,
    "steps" INTEGER[],
    "expected" TEXT NOT NULL,
    "actual" TEXT NOT NULL,
    "quote" TEXT,
    "quoteFound" BOOLEAN,
    "route" TEXT NOT NULL,
    "locus" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "highlight" JSONB,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Sighting_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Finding" (
    "id" UUID NOT NULL,
    "targetId" UUID NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "mergedIntoId" UUID,
    "title" TEXT NOT NULL,
    "kind" "FindingKind" NOT NULL,
    "severity" "Severity" NOT NULL,
    "peakSeverity" "Severity" NOT NULL,
    "symptom" TEXT NOT NULL,
    "route" TEXT NOT NULL,
    "locus" TEXT NOT NULL,
    "searchText" TEXT NOT NULL DEFAULT '',
    "status" "FindingStatus" NOT NULL DEFAULT 'pending',
    "statusBy" "AuthorKind",
    "verdict" "Verdict",
    "assigneeId" UUID,
    "ticketUrl" TEXT,
    "trend" "Trend" NOT NULL DEFAULT 'new',
    "sightingCount" INTEGER NOT NULL DEFAULT 0,
    "personas" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "firstBatchId" UUID,
    "firstCommit" TEXT,
    "lastCommit" TEXT,
    "version" INTEGER NOT NULL DEFAULT 1,
    "firstSeenAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastSeenAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Finding_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Change" (
    "id" UUID NOT NULL,
    "findingId" UUID NOT NULL,
    "kind" "ChangeKind" NOT NULL,
    "version" INTEGER NOT NULL,
    "status" "FindingStatus" NOT NULL,
    "severity" "Severity" NOT NULL,
    "from" TEXT,
    "to" TEXT,
    "text" TEXT,
    "otherId" UUID,
    "byKind" "AuthorKind" NOT NULL,
    "byId" UUID,
    "byName" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Change_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Review" (
    "sightingId" UUID NOT NULL,
    "outcome" "ReviewOutcome" NOT NULL,
    "message" TEXT NOT NULL,
    "verdict" "Verdict",
    "reasons" TEXT,
    "steps" INTEGER[],
    "pageInstructs" BOOLEAN NOT NULL DEFAULT false,
    "modelId" TEXT,
    "personAgreed" BOOLEAN,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Review_pkey" PRIMARY KEY ("sightingId")
);

-- CreateTable
CREATE TABLE "Worker" (
    "id" UUID NOT NULL,
    "modelId" TEXT,
    "secretNames" TEXT[],
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Worker_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Person_email_key" ON "Person"("email");

-- CreateIndex
CREATE UNIQUE INDEX "Person_oidcSubject_key" ON "Person"("oidcSubject");

-- CreateIndex
CREATE UNIQUE INDEX "Invite_codeHash_key" ON "Invite"("codeHash");

-- CreateIndex
CREATE UNIQUE INDEX "Invite_email_key" ON "Invite"("email");

-- CreateIndex
CREATE UNIQUE INDEX "Token_hash_key" ON "Token"("hash");

-- CreateIndex
CREATE INDEX "SignInAttempts_since_idx" ON "SignInAttempts"("since");

-- CreateIndex
CREATE UNIQUE INDEX "Target_slug_key" ON "Target"("slug");

-- CreateIndex
CREATE UNIQUE INDEX "Cast_slug_key" ON "Cast"("slug");

-- CreateIndex
CREATE UNIQUE INDEX "Batch_idempotencyKey_key" ON "Batch"("idempotencyKey");

-- CreateIndex
CREATE INDEX "Batch_targetId_id_idx" ON "Batch"("targetId", "id");

-- CreateIndex
CREATE INDEX "Run_batchId_id_idx" ON "Run"("batchId", "id");

-- CreateIndex
CREATE INDEX "Run_targetId_id_idx" ON "Run"("targetId", "id");

-- CreateIndex
CREATE INDEX "Run_status_id_idx" ON "Run"("status", "id");

-- CreateIndex
CREATE INDEX "Run_reviewStatus_idx" ON "Run"("reviewStatus");

-- CreateIndex
CREATE INDEX "Event_runId_id_idx" ON "Event"("runId", "id");

-- CreateIndex
CREATE INDEX "Sighting_runId_fingerprint_idx" ON "Sighting"("runId", "fingerprint");

-- CreateIndex
CREATE INDEX "Sighting_findingId_id_idx" ON "Sighting"("findingId", "id");

-- CreateIndex
CREATE INDEX "Finding_severity_id_idx" ON "Finding"("severity", "id");

-- CreateIndex
CREATE INDEX "Finding_status_severity_id_idx" ON "Finding"("status", "severity", "id");

-- CreateIndex
CREATE INDEX "Finding_targetId_status_severity_id_idx" ON "Finding"("targetId", "status", "severity", "id");

-- CreateIndex
CREATE INDEX "Finding_targetId_route_idx" ON "Finding"("targetId", "route");

-- CreateIndex
CREATE INDEX "Finding_targetId_symptom_id_idx" ON "Finding"("targetId", "symptom", "id");

-- CreateIndex
CREATE INDEX "Finding_status_mergedIntoId_severity_idx" ON "Finding"("status", "mergedIntoId", "severity");

-- CreateIndex
CREATE INDEX "Finding_assigneeId_mergedIntoId_status_idx" ON "Finding"("assigneeId", "mergedIntoId", "status");

-- CreateIndex
CREATE INDEX "Finding_firstSeenAt_idx" ON "Finding"("firstSeenAt");

-- CreateIndex
CREATE UNIQUE INDEX "Finding_targetId_fingerprint_key" ON "Finding"("targetId", "fingerprint");

-- CreateIndex
CREATE INDEX "Change_findingId_version_idx" ON "Change"("findingId", "version");

-- CreateIndex
CREATE INDEX "Change_kind_status_createdAt_idx" ON "Change"("kind", "status", "createdAt");

-- CreateIndex
CREATE INDEX "Review_personAgreed_createdAt_idx" ON "Review"("personAgreed", "createdAt");

-- AddForeignKey
ALTER TABLE "Batch" ADD CONSTRAINT "Batch_targetId_fkey" FOREIGN KEY ("targetId") REFERENCES "Target"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Batch" ADD CONSTRAINT "Batch_castId_fkey" FOREIGN KEY ("castId") REFERENCES "Cast"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "Batch"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_targetId_fkey" FOREIGN KEY ("targetId") REFERENCES "Target"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Step" ADD CONSTRAINT "Step_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Step" ADD CONSTRAINT "Step_screenshotHash_fkey" FOREIGN KEY ("screenshotHash") REFERENCES "Screenshot"("hash") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Event" ADD CONSTRAINT "Event_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Sighting" ADD CONSTRAINT "Sighting_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Sighting" ADD CONSTRAINT "Sighting_findingId_fkey" FOREIGN KEY ("findingId") REFERENCES "Finding"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Finding" ADD CONSTRAINT "Finding_targetId_fkey" FOREIGN KEY ("targetId") REFERENCES "Target"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Finding" ADD CONSTRAINT "Finding_assigneeId_fkey" FOREIGN KEY ("assigneeId") REFERENCES "Person"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Change" ADD CONSTRAINT "Change_findingId_fkey" FOREIGN KEY ("findingId") REFERENCES "Finding"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Review" ADD CONSTRAINT "Review_sightingId_fkey" FOREIGN KEY ("sightingId") REFERENCES "Sighting"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
