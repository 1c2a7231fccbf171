# What one person types into, or picks in, each bundled form on Wednesday 15 July 2026. Model-written.
clinic_intake:
  full_name: Jordan Lee
  date_of_birth: 5/4/1979
  phone: "4155550100"
  reason: A dry cough for two weeks
  allergies: [Penicillin]
  medications: Metformin
  smoker: "no"
  weight: 82 kg
contact:
  name: Ada Lovelace
  email: ada@example.org
  phone: "4155550100"
  message: I'd like a quote for twenty licences.
customer_onboarding:
  name: Maria Santos
  email: maria@example.org
  date_of_birth: 3/12/1988
  phone: "4155550100"
  address: 14 Harbor Road, Portland
  annual_income: "72000"
employee_onboarding:
  name: Sam Okoro
  email: sam@example.org
  department: Engineering
  start_date: Monday
  work_location: Hybrid
  office: London
  laptop: Mac
  manager_email: kim@example.org
equipment_inspection:
  inspector: Dana Cole
  asset_tag: FL-204
  "*": OK
  brakes: Fault
  brakes_note: The pedal is soft
  brakes_photo: a photo
  always: [brakes_photo]
  condition: "3"
  position: 51.5007, -0.1246
  photos: a photo
  signature: drawn
expense_claim:
  claimant: Lena Fischer
  items:
    - {date: yesterday, category: Travel, amount: "32.50"}
    - {date: Monday, category: Meals, amount: "18"}
  purpose: The trade fair
  receipts: a photo
incident_report:
  what_happened: Forklift clipped a rack by bay 4 today around 2pm, Dave hurt his wrist, Priya saw it
  reporter: Ann Lee
  occurred_on: today
  occurred_at: 2pm
  location: bay 4
  anyone_hurt: "yes"
  injuries: Dave hurt his wrist
  severity: Medium
  witnesses: [{name: Priya}]
  photo: a photo
  summary: A forklift hit a rack and Dave hurt his wrist.
order:
  name: Ada Lovelace
  email: ada@example.org
  tea: Earl Grey
  tins: "2"
  address: 12 Marsh Lane, Leeds
  gift: "no"
task_log:
  title: Review the PR for auth
  priority: High
  status: In progress
  due_date: Friday
  notes: Ask Kim about the tests
