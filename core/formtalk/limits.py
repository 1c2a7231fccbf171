"""The sizes past which Formtalk refuses, naming the limit."""

MESSAGE_CHARACTERS = 20_000
MESSAGES_A_MINUTE = 60
FIELDS = 2_000
RECORDING_SECONDS = 120
DOCUMENTS_AT_ONCE = 10
DOCUMENT_PAGES = 10
DOCUMENT_CHARACTERS = 50_000
DOCUMENT_SIDE = 2_400
"""The pixels on the longer side of a photo or a scanned page, as it is read."""
LIST_DEPTH = 3
LIST_ITEMS = 500
RULE_CHARACTERS = 10_000
FORM_FILE_BYTES = 10_000_000
ATTACHMENT_BYTES = 20_000_000
DRAFT_FILE_BYTES = 200_000_000
GUEST_FILE_BYTES = 100_000_000
"""In all of one guest's unsaved drafts. The next is the same for a user."""
USER_FILE_BYTES = 400_000_000
PDF_RECORDS = 500
"""In one download from the desk. `formtalk export` has no limit."""
COPIES_OF_A_RECORD = 3
"""By mail, in any 24 hours, as are the next two."""
COPIES_FROM_A_SENDER = 10
LINKS_TO_AN_ADDRESS = 3
RATING_POINTS = 11
FILES_A_FIELD = 50
PHOTO_SIDE = 2_048
"""In pixels, where a field has no `photo_size`. A longer photo is shrunk, not refused."""
PHOTO_PIXELS = 120_000_000
DECODED_PIXELS = 30_000_000
"""For a picture that has to be decoded at its full size, as all but a camera's JPEG do."""
