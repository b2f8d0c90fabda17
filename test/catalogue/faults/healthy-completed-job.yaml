quick: true
inject: |
  job once "$(runs 'echo ERROR: nothing to do')"
