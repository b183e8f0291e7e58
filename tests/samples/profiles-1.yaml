format: 1
last: 3
profiles:
- {number: 1, name: Anna}
- {number: 3, name: Борис}
