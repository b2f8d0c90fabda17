quick: true
inject: |
  cron yearly '' 'schedule: "0 0 29 2 *"'
