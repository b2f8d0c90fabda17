inject: |
  job export '' 'activeDeadlineSeconds: 5'
ask: job/export
expect:
- culprit: Job/export
  summary: ['deadline']
