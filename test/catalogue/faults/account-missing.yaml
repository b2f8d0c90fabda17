quick: true
inject: |
  app reports '' 'serviceAccountName: reporter'
ask: deploy/reports
expect:
- culprit: ServiceAccount/reporter
  summary: ['not exist']
fix: {}
