"""What the web app and the call for other Streamlit apps both draw with."""
