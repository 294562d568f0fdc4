#pragma once

class QWidget;

namespace craftwright::editor {

class Document;

/// Says why the economy is not known, or how far the work on it is, with a way to cancel it. Hidden otherwise.
QWidget* appraisalBanner(Document& document);

} // namespace craftwright::editor
