# Findings that are known already. See docs/pipelines.md.
ignore:
#  - namespace: sandbox-*
#    reason: experiments
