inject: |
  job migrate "$(dies 'ERROR: relation "orders" already exists')" 'backoffLimit: 0'
ask: job/migrate
expect:
- culprit: Job/migrate
  summary: ['relation "orders" already exists']
