id: expense_claim
title: Expense claim
description: Claim back what you spent for work.
intro: Tell me who you are and what you spent. You can list several expenses in one message, or add your receipts.
example: I'm Lena Fischer. Taxi yesterday $32.50, and lunch on Monday $18
after_save: Your claim has gone to Finance. Keep your receipts until it's paid.
documents: true
fields:
  - name: claimant
    type: name
    label: Name
    question: What's your name?
    help: Finance pays the claim to this person.
    remember: true
    required: true
  - name: items
    type: list
    label: Expenses
    item_label: Expense
    question: What did you spend? Give me the date, the kind of expense and the amount.
    help: One entry for each receipt.
    required: true
    fields:
      - name: date
        type: date
        label: Date
        question: Which day was that?
        help: The date on the receipt.
        tense: past
        required: true
      - name: category
        type: choice
        label: Category
        question: What kind of expense was it?
        help: It decides which budget pays.
        choices:
          - {value: Travel, aliases: [taxi, cab, uber, train, flight, bus, parking, fuel]}
          - {value: Meals, aliases: [breakfast, lunch, dinner, coffee, food]}
          - {value: Lodging, aliases: [hotel, accommodation]}
          - {value: Supplies, aliases: [stationery, equipment]}
          - Other
        required: true
      - name: amount
        type: money
        label: Amount
        question: How much was it, in US dollars?
        help: The total on the receipt, with tax and tip.
        currency: USD
        min: 0.01
        required: true
      - name: receipt
        type: file
        label: Receipt
        question: Do you have a photo or a PDF of the receipt?
        help: Finance needs to see one for each expense over $25.
  - name: total
    type: money
    label: Total
    currency: USD
    compute: sum(items.amount)
  - name: purpose
    type: text
    label: Purpose
    question: Which trip or project was this for?
    help: It helps your manager approve the claim without asking.
  - name: receipts
    type: file
    label: Receipts
    question: Do you have a photo or a PDF of your receipts?
    help: Finance needs to see one for each expense over $25. Several can share one photo.
    when: len(items.receipt) < len(items)
warn:
  - rule: total <= 2000
    message: Claims over $2,000 take longer, because a director has to approve them.
knowledge: |
  Receipts
  You need a receipt for each expense over $25. A photo is fine. If you have lost one, claim anyway and
  tell your manager, who can vouch for it.

  Meals
  The limit is $15 for breakfast, $25 for lunch and $45 for dinner, with tax and tip. You can't claim
  alcohol, unless you are hosting a customer.

  Hotels
  You can spend up to $220 a night on a hotel, or $320 in New York, San Francisco and London. Minibar, films
  and laundry are at your own cost.

  Travel
  Book economy class for flights and trains. Business class is allowed on a flight of more than 8 hours.
  Take a taxi when it is late, you have luggage, or there is no other way to get there.

  Driving your own car
  The mileage rate is $0.70 a mile, which covers fuel. You can also claim parking and tolls, but not fines
  or your usual commute.

  Other currencies
  For what you spent abroad in a foreign currency, such as euros or pounds, claim the dollar amount on your
  card statement, with any exchange fee.

  Deadline
  Submit your claim within 60 days of the expense. A late claim needs a director's approval.

  Approval
  Your manager approves your claim. Over $2,000, a director approves it too.

  Payment
  Once your claim is approved, you are paid back by bank transfer on the next Friday. You are usually
  reimbursed within 10 days.
