# A deploy that fails with its root cause on the job's summary page.
# It assumes a runner with kubectl, kubectl-culprit and access to the cluster.
name: deploy
on: workflow_dispatch
permissions:
  contents: read
jobs:
  deploy:
    runs-on: self-hosted
    steps:
      - uses: actions/checkout@v5
      - name: Apply
        run: kubectl apply -n shop -f app.yaml
      - name: Wait, or say why not
        shell: bash # with pipefail, so that tee does not hide the exit code
        run: kubectl culprit deploy/app -n shop --wait=5m -o markdown | tee -a "$GITHUB_STEP_SUMMARY"
