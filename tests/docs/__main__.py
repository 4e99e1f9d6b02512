from tests.docs.pages import PAGES, REFERENCE, reference, with_real_output

REFERENCE.write_text(reference(), "utf-8")
for page in PAGES:
    page.write_text(with_real_output(page), "utf-8")
