export default function setup() {
  if (process.env.TEST_POSTGRES_URL) return;
  console.log("TEST_POSTGRES_URL is not set, so the PostgreSQL tests are skipped. .ci/run runs them.");
}
