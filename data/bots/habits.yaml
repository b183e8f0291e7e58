# A bot with a habit gives up as much as `bonus` of its chance of winning to play one of these tactics,
# at `least_speed` m/s or more.
rushing: {tactics: [hoop, two_hoops, hoop_and_peg, far_peg, finish, croquet_hoop], bonus: 0.05}
creeping: {tactics: [position, approach, croquet_position], bonus: 0.02}
hard_hitting: {tactics: [hoop, two_hoops, hoop_and_peg, far_peg, finish, roquet, kill], bonus: 0.04, least_speed: 2.0}
blocking: {tactics: [block], bonus: 0.16}
roqueting: {tactics: [roquet, roquet_partner], bonus: 0.25}
staking: {tactics: [stake, kill, trap], bonus: 0.12}
