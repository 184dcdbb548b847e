#!/usr/bin/env bash
# Usage: tests/window/orders_test.sh MUSTER
#
# Gives the less usual orders by mouse and keys, and checks that the simulation accepts them.
set -euo pipefail
muster=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
# shellcheck source=tests/window/window.sh
source "$here/window.sh"

# select_at X Y NAME
select_at() {
    click_at "$1" "$2" 14
    await "^selected: 1 $3"
}

# aim BUTTON X Y LIFT COMMAND
aim() {
    click_on "$1"
    click_at "$2" "$3" "$4"
    await "^command: $5"
}

order_soldiers() {
    point_at -30 15 14
    xdotool click --repeat 2 --delay 20 1
    await '^selected: 8 Archer'
    press w '^command: formation'
    aim follow -10 -30 14 follow
    aim guard -10 -30 14 guard
    press s '^command: stop'
    # The patrol stays in hand from one subgroup to the next.
    press 'z alt+3' '^subgroup: 1 of 2, with 4'
    click_at -30 0
    await '^command: patrol'
    press Tab '^subgroup: 2 of 2, with 4'
    click_at -30 20
    await '^command: patrol'
    picture subgroups
    press 'Escape BackSpace s' '^command: stop'
}

order_specialists() {
    select_at -40 -60 Mangonel
    aim attack-ground 30 -80 0 attack-ground
    press s '^command: stop'
    select_at -60 20 Trebuchet
    click_on unpack '^command: unpack'
    select_at 40 -45 'Transport Ship'
    find_spot unload
    select_at 20 -15 'Trade Cart'
    aim trade 50 20 20 trade
    select_at -10 -30 Monk
    aim relic 5 -30 6 pick-up
    aim deposit -45 -25 30 deposit
    await '^notice: A relic has been housed'
}

wall_and_gate() {
    press shift+period '^selected: [0-9]+ '
    xdotool key v w
    point_at 15 -5
    xdotool mousedown 1
    point_at 15 25
    xdotool mouseup 1
    await '^command: wall'
    await '^stock: .* stone 4980'
    point_at 15 -5
    xdotool key v slash
    press backslash '^notice: The gate is turned'
    press 'Escape s' '^command: stop'
}

rings() {
    aim wall-ring 15 45 30 build
    await '^stock: .* stone 4940'
    click_on farm-ring
    point_at -50 50 20
    picture farm-ring
    xdotool click 1
    await '^stock: wood 4[5-9]'
}

run_the_realm() {
    press 'h b' '^notice: The town bell'
    click_on all-clear '^notice: All clear'
    click_on reseed '^notice: Farms will be laid'
    aim flare 0 0 0 flare
    await '^notice: Flare from'
    press F6 '^screen: diplomacy'
    click_on tribute-2-gold
    click_on diplomacy.send '^notice: You sent 100 gold'
    click_on regard-3-1 '^notice: Your stance towards 3 .*Neutral'
    press F6 '^screen: play'
}

spawn_knights() {
    click_on spawn '^screen: spawn'
    click_on Knight '^screen: play'
    click_at 60 -10
    await '^command: spawn'
    xdotool click 3
}

lock_the_gate() {
    select_at -5 -55 Gate
    click_on lock '^command: lock'
}

start_display 1280 720
start_game 1280x720 --scenario "$here/orders.scene" --look 24,24 --zoom 1 --speed 3 --teams unlocked --sandbox
order_soldiers
order_specialists
wall_and_gate
rings
lock_the_gate
spawn_knights
run_the_realm
end_game
! grep -E '^notice: (They cannot|That order|That is not|None of|The target)' "$log" || give_up "An order was refused"
