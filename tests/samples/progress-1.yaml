format: 1
finished: [aiming, calls, opening]
