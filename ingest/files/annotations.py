"""What a PDF's user has added to a page: strokes of a stylus, typed notes, stamps and filled form fields."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import pypdfium2 as pdfium
import pypdfium2.raw as raw

_NOT_DRAWN_BY_USERS = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP)


@contextmanager
def without_additions(page: pdfium.PdfPage) -> Iterator[bool]:
    """Hides the user's additions inside the block, and yields whether there are any.

    A read-only form field counts as print, and stays.
    """
    with ExitStack() as undoing:
        hidden = False
        for index in range(raw.FPDFPage_GetAnnotCount(page.raw)):
            if not (annotation := raw.FPDFPage_GetAnnot(page.raw, index)):
                continue
            undoing.callback(raw.FPDFPage_CloseAnnot, annotation)
            subtype, flags = raw.FPDFAnnot_GetSubtype(annotation), raw.FPDFAnnot_GetFlags(annotation)
            is_field = subtype == raw.FPDF_ANNOT_WIDGET and page.formenv
            is_fixed = (
                is_field and raw.FPDFAnnot_GetFormFieldFlags(page.formenv, annotation) & raw.FPDF_FORMFLAG_READONLY
            )
            if subtype not in _NOT_DRAWN_BY_USERS and not is_fixed:
                hidden = raw.FPDFAnnot_SetFlags(annotation, flags | raw.FPDF_ANNOT_FLAG_HIDDEN) or hidden
                undoing.callback(raw.FPDFAnnot_SetFlags, annotation, flags)
        yield bool(hidden)
