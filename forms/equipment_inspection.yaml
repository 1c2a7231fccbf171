id: equipment_inspection
title: Equipment inspection
description: The check of a forklift before a shift, in 29 points.
intro: Tell me who you are and which truck it is. Then mark any faults, and pass the rest with one tap.
example: I'm Dana Cole, checking FL-204
after_save: Thank you. If you found a fault, tag the truck and take its key to your supervisor.
urgent:
  - say: Don't drive this truck. Park it, take out the key and tell your supervisor now.
    when: brakes == "Fault" or handbrake == "Fault" or steering == "Fault"
  - say: Switch off, move away from the truck and raise the alarm.
    phrases: [smell gas, gas leak, caught fire]
fields:
  - name: inspector
    type: name
    label: Inspector
    question: What's your name?
    help: The workshop may need to ask you about a fault.
    remember: true
    required: true
  - name: asset_tag
    type: barcode
    label: Asset tag
    aliases: [truck, forklift]
    question: What's the truck's asset tag?
    help: It is under the barcode, beside the seat.
    pattern: '[A-Z]{2}-\d{3}'
    message: An asset tag is two letters and three digits, like FL-204.
    required: true
    prefill: true

  # Neighbours with the same choices make a grid. A field that waits on a row's answer opens under that row.
  - name: tyres
    type: choice
    label: Tyres
    question: Tyres?
    aliases: [tires]
    choices: &state [OK, Fault, N/A]
    answer_all: OK
    required: true
  - {name: tyres_note, label: Note on the tyres, question: "What's wrong with the tyres?", when: tyres == "Fault"}
  - {name: tyres_photo, type: file, label: Photo of the tyres, question: "A photo of the tyres?", when: tyres == "Fault"}

  - {name: wheels, type: choice, label: Wheels, question: "Wheels?", choices: *state, required: true}
  - {name: wheels_note, label: Note on the wheels, question: "What's wrong with the wheels?", when: wheels == "Fault"}
  - {name: wheels_photo, type: file, label: Photo of the wheels, question: "A photo of the wheels?", when: wheels == "Fault"}

  - {name: forks, type: choice, label: Forks, question: "Forks?", choices: *state, required: true}
  - {name: forks_note, label: Note on the forks, question: "What's wrong with the forks?", when: forks == "Fault"}
  - {name: forks_photo, type: file, label: Photo of the forks, question: "A photo of the forks?", when: forks == "Fault"}

  - {name: mast, type: choice, label: Mast, question: "Mast?", choices: *state, required: true}
  - {name: mast_note, label: Note on the mast, question: "What's wrong with the mast?", when: mast == "Fault"}
  - {name: mast_photo, type: file, label: Photo of the mast, question: "A photo of the mast?", when: mast == "Fault"}

  - {name: chains, type: choice, label: Lift chains, question: "Lift chains?", choices: *state, required: true}
  - {name: chains_note, label: Note on the lift chains, question: "What's wrong with the lift chains?", when: chains == "Fault"}
  - {name: chains_photo, type: file, label: Photo of the lift chains, question: "A photo of the lift chains?", when: chains == "Fault"}

  - {name: backrest, type: choice, label: Load backrest, question: "Load backrest?", choices: *state, required: true}
  - {name: backrest_note, label: Note on the load backrest, question: "What's wrong with the load backrest?", when: backrest == "Fault"}
  - {name: backrest_photo, type: file, label: Photo of the load backrest, question: "A photo of the load backrest?", when: backrest == "Fault"}

  - {name: guard, type: choice, label: Overhead guard, question: "Overhead guard?", choices: *state, required: true}
  - {name: guard_note, label: Note on the overhead guard, question: "What's wrong with the overhead guard?", when: guard == "Fault"}
  - {name: guard_photo, type: file, label: Photo of the overhead guard, question: "A photo of the overhead guard?", when: guard == "Fault"}

  - {name: hoses, type: choice, label: Hoses, question: "Hoses?", choices: *state, required: true}
  - {name: hoses_note, label: Note on the hoses, question: "What's wrong with the hoses?", when: hoses == "Fault"}
  - {name: hoses_photo, type: file, label: Photo of the hoses, question: "A photo of the hoses?", when: hoses == "Fault"}

  - {name: hydraulic_fluid, type: choice, label: Hydraulic fluid, question: "Hydraulic fluid?", choices: *state, required: true}
  - {name: hydraulic_fluid_note, label: Note on the hydraulic fluid, question: "What's wrong with the hydraulic fluid?", when: hydraulic_fluid == "Fault"}
  - {name: hydraulic_fluid_photo, type: file, label: Photo of the hydraulic fluid, question: "A photo of the hydraulic fluid?", when: hydraulic_fluid == "Fault"}

  - {name: battery, type: choice, label: Battery, question: "Battery?", choices: *state, required: true}
  - {name: battery_note, label: Note on the battery, question: "What's wrong with the battery?", when: battery == "Fault"}
  - {name: battery_photo, type: file, label: Photo of the battery, question: "A photo of the battery?", when: battery == "Fault"}

  - {name: cables, type: choice, label: Cables, question: "Cables?", choices: *state, required: true}
  - {name: cables_note, label: Note on the cables, question: "What's wrong with the cables?", when: cables == "Fault"}
  - {name: cables_photo, type: file, label: Photo of the cables, question: "A photo of the cables?", when: cables == "Fault"}

  - {name: capacity_plate, type: choice, label: Capacity plate, question: "Capacity plate?", choices: *state, required: true}
  - {name: capacity_plate_note, label: Note on the capacity plate, question: "What's wrong with the capacity plate?", when: capacity_plate == "Fault"}
  - {name: capacity_plate_photo, type: file, label: Photo of the capacity plate, question: "A photo of the capacity plate?", when: capacity_plate == "Fault"}

  - {name: labels, type: choice, label: Warning labels, question: "Warning labels?", choices: *state, required: true, aliases: decals}
  - {name: labels_note, label: Note on the warning labels, question: "What's wrong with the warning labels?", when: labels == "Fault"}
  - {name: labels_photo, type: file, label: Photo of the warning labels, question: "A photo of the warning labels?", when: labels == "Fault"}

  - {name: steps, type: choice, label: Steps, question: "Steps?", choices: *state, required: true}
  - {name: steps_note, label: Note on the steps, question: "What's wrong with the steps?", when: steps == "Fault"}
  - {name: steps_photo, type: file, label: Photo of the steps, question: "A photo of the steps?", when: steps == "Fault"}

  - {name: seat, type: choice, label: Seat, question: "Seat?", choices: *state, required: true}
  - {name: seat_note, label: Note on the seat, question: "What's wrong with the seat?", when: seat == "Fault"}
  - {name: seat_photo, type: file, label: Photo of the seat, question: "A photo of the seat?", when: seat == "Fault"}

  - {name: belt, type: choice, label: Safety belt, question: "Safety belt?", choices: *state, required: true, aliases: seatbelt}
  - {name: belt_note, label: Note on the safety belt, question: "What's wrong with the safety belt?", when: belt == "Fault"}
  - {name: belt_photo, type: file, label: Photo of the safety belt, question: "A photo of the safety belt?", when: belt == "Fault"}

  - {name: mirrors, type: choice, label: Mirrors, question: "Mirrors?", choices: *state, required: true}
  - {name: mirrors_note, label: Note on the mirrors, question: "What's wrong with the mirrors?", when: mirrors == "Fault"}
  - {name: mirrors_photo, type: file, label: Photo of the mirrors, question: "A photo of the mirrors?", when: mirrors == "Fault"}

  - {name: extinguisher, type: choice, label: Fire extinguisher, question: "Fire extinguisher?", choices: *state, required: true}
  - {name: extinguisher_note, label: Note on the fire extinguisher, question: "What's wrong with the fire extinguisher?", when: extinguisher == "Fault"}
  - {name: extinguisher_photo, type: file, label: Photo of the fire extinguisher, question: "A photo of the fire extinguisher?", when: extinguisher == "Fault"}

  - {name: gauges, type: choice, label: Gauges, question: "Gauges?", choices: *state, required: true}
  - {name: gauges_note, label: Note on the gauges, question: "What's wrong with the gauges?", when: gauges == "Fault"}
  - {name: gauges_photo, type: file, label: Photo of the gauges, question: "A photo of the gauges?", when: gauges == "Fault"}

  - {name: horn, type: choice, label: Horn, question: "Horn?", choices: *state, required: true}
  - {name: horn_note, label: Note on the horn, question: "What's wrong with the horn?", when: horn == "Fault"}
  - {name: horn_photo, type: file, label: Photo of the horn, question: "A photo of the horn?", when: horn == "Fault"}

  - {name: headlights, type: choice, label: Headlights, question: "Headlights?", choices: *state, required: true}
  - {name: headlights_note, label: Note on the headlights, question: "What's wrong with the headlights?", when: headlights == "Fault"}
  - {name: headlights_photo, type: file, label: Photo of the headlights, question: "A photo of the headlights?", when: headlights == "Fault"}

  - {name: beacon, type: choice, label: Beacon, question: "Beacon?", choices: *state, required: true}
  - {name: beacon_note, label: Note on the beacon, question: "What's wrong with the beacon?", when: beacon == "Fault"}
  - {name: beacon_photo, type: file, label: Photo of the beacon, question: "A photo of the beacon?", when: beacon == "Fault"}

  - {name: alarm, type: choice, label: Reversing alarm, question: "Reversing alarm?", choices: *state, required: true}
  - {name: alarm_note, label: Note on the reversing alarm, question: "What's wrong with the reversing alarm?", when: alarm == "Fault"}
  - {name: alarm_photo, type: file, label: Photo of the reversing alarm, question: "A photo of the reversing alarm?", when: alarm == "Fault"}

  - {name: steering, type: choice, label: Steering, question: "Steering?", choices: *state, required: true}
  - {name: steering_note, label: Note on the steering, question: "What's wrong with the steering?", when: steering == "Fault"}
  - {name: steering_photo, type: file, label: Photo of the steering, question: "A photo of the steering?", when: steering == "Fault"}

  - {name: accelerator, type: choice, label: Accelerator, question: "Accelerator?", choices: *state, required: true}
  - {name: accelerator_note, label: Note on the accelerator, question: "What's wrong with the accelerator?", when: accelerator == "Fault"}
  - {name: accelerator_photo, type: file, label: Photo of the accelerator, question: "A photo of the accelerator?", when: accelerator == "Fault"}

  - {name: brakes, type: choice, label: Brakes, question: "Brakes?", choices: *state, required: true}
  - {name: brakes_note, label: Note on the brakes, question: "What's wrong with the brakes?", when: brakes == "Fault"}
  - {name: brakes_photo, type: file, label: Photo of the brakes, question: "A photo of the brakes?", when: brakes == "Fault"}

  - {name: handbrake, type: choice, label: Handbrake, question: "Handbrake?", choices: *state, required: true}
  - {name: handbrake_note, label: Note on the handbrake, question: "What's wrong with the handbrake?", when: handbrake == "Fault"}
  - {name: handbrake_photo, type: file, label: Photo of the handbrake, question: "A photo of the handbrake?", when: handbrake == "Fault"}

  - {name: tilt, type: choice, label: Tilt, question: "Tilt?", choices: *state, required: true}
  - {name: tilt_note, label: Note on the tilt, question: "What's wrong with the tilt?", when: tilt == "Fault"}
  - {name: tilt_photo, type: file, label: Photo of the tilt, question: "A photo of the tilt?", when: tilt == "Fault"}

  - {name: side_shift, type: choice, label: Side shift, question: "Side shift?", choices: *state, required: true}
  - {name: side_shift_note, label: Note on the side shift, question: "What's wrong with the side shift?", when: side_shift == "Fault"}
  - {name: side_shift_photo, type: file, label: Photo of the side shift, question: "A photo of the side shift?", when: side_shift == "Fault"}

  # Optional questions that follow one another are offered in one step.
  - name: condition
    type: rating
    label: Overall condition
    question: How would you rate the truck overall, where 5 is as new?
    help: It tells the workshop which trucks to replace first.
  - name: position
    type: location
    label: Position
    question: Where is the truck parked?
    help: So that the workshop can find it.
  - name: photos
    type: files
    label: Other photos
    question: Any other photos?
    max_length: 5
  - name: signature
    type: signature
    label: Signature
    question: Do you confirm that you checked each point yourself?
    required: true
