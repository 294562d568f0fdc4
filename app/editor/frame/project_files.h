// Opening, saving, importing and exporting, with their dialogs. None of them loses unsaved work without asking.
#pragma once

#include "app/editor/document/document.h"
#include "app/editor/importing/import_wizard.h"
#include "exporters/export_format.h"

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
    /// By a saved mapping. It asks only if a file is gone, a cell is faulty or a row would be left out.
    void importAgain(const std::string& name);
    void exportAs(const exporters::ExportFormat& format);

    /// Project files, the latest first.
    static QStringList recent();

Q_SIGNALS:
    void remarked(const QString& text);
    void problemsRequested();

private:
    void runWizard(ImportWizard::Request request);
    void applyImport(const QString& name, const importers::ImportPlan& plan);
    void rememberProject();

    Document& m_document;
    QWidget& m_window;
    /// By the key of the format.
    std::map<std::string_view, QString> m_exportFolders;
};

} // namespace craftwright::editor
