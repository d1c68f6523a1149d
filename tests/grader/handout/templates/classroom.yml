# GitHub Classroom runs the checks after every push. The step "Feedback" explains any that fail.
name: Autograding Tests
on: [push, repository_dispatch]
permissions:
  checks: write
  actions: read
  contents: read
jobs:
  run-autograding-tests:
    runs-on: ubuntu-latest
    if: github.actor != 'github-classroom[bot]'
    steps:
      - uses: actions/checkout@v4
      - name: Feedback
        run: make clean check
        continue-on-error: true
