// Opening, saving, importing and exporting, with their dialogs. None of them loses unsaved work without asking.
#pragma once

#include "app/editor/document/document.h"
#include "exporters/export_format.h"
#include "importers/import_format.h"

namespace craftwright::editor {

class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Document& document, QWidget& window);

    void createProject();
    void openExample();
    void askAndOpen();
    /// Takes a project file or its folder.
    void open(const QString& path);
    void close();
    // These return whether the project was saved.
    bool save();
    bool saveAs();
    /// Offers to save unsaved changes. False if the user would rather stay.
    bool mayLeave();

    void import(const importers::ImportFormat& format);
    void exportAs(const exporters::ExportFormat& format);

    /// Project files, the latest first.
    static QStringList recent();

Q_SIGNALS:
    void remarked(const QString& text);
    void problemsRequested();

private:
    void rememberProject();

    Document& m_document;
    QWidget& m_window;
    QString m_exportFolder;
};

} // namespace craftwright::editor
