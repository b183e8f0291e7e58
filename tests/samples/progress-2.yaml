format: 2
finished: [aiming, opening, swing]
taught: [oil]
stars: [yard/feat, yard/win]
