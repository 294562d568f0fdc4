#include "engine/storage/example.h"

#include "engine/storage/project_store.h"

// Qt's macro works only outside any namespace.
static void linkExampleResource()
{
    Q_INIT_RESOURCE(example);
}

namespace craftwright::storage {

Project exampleProject()
{
    linkExampleResource();
    return openProject(exampleFolder)->project;
}

} // namespace craftwright::storage
