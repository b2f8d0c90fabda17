inject: |
  cron digest '' 'schedule: "* * * * *", suspend: true'
