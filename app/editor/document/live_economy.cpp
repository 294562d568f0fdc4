#include "app/editor/document/live_economy.h"

#include "engine/balance/sound_part.h"

namespace craftwright::editor {

void LiveEconomy::appraise(const Project& project, balance::Precision precision)
{
    const auto work = [this, project, precision](const std::stop_token& stop) {
        auto made = std::make_shared<Appraisal>(project);
        const auto progress = m_task.percentages(stop, [this](int percent) { Q_EMIT progressChanged(percent); });
        made->costs = costsOf(made->economy, {}, precision, {stop, progress});
        made->margins = marginsOf(made->economy, made->costs);
        made->findings = checkEconomy(made->economy, stop);
        return made;
    };
    m_task.start(work, [this](AppraisalPtr made) {
        discardInBackground(m_appraisal);
        discardInBackground(m_partial);
        m_appraisal = std::move(made);
        Q_EMIT progressChanged({});
        Q_EMIT updated();
    });
}

void LiveEconomy::appraiseSoundPart(const Project& project)
{
    cancel();
    // The old figures stay in view meanwhile, as they do after any edit.
    if (m_appraisal) {
        m_partial = std::exchange(m_appraisal, nullptr);
        Q_EMIT updated();
    }
    const auto work = [project](const std::stop_token& stop) {
        const std::optional<Project> part = balance::soundPartOf(project, stop);
        const auto made = part ? std::make_shared<Appraisal>(*part) : nullptr;
        if (made) {
            made->inDoubt = itemsInDoubt(made->economy, project);
            made->costs = costsOf(made->economy, {}, balance::Precision::Quick, {stop});
            made->margins = marginsOf(made->economy, made->costs);
        }
        return made;
    };
    m_task.start(work, [this](AppraisalPtr made) {
        discardInBackground(m_partial);
        m_partial = std::move(made);
        Q_EMIT updated();
    });
}

void LiveEconomy::cancel()
{
    m_task.cancel();
    Q_EMIT progressChanged({});
}

void LiveEconomy::forget()
{
    cancel();
    if (!figures())
        return;
    discardInBackground(m_partial);
    discardInBackground(m_appraisal);
    Q_EMIT updated();
}

} // namespace craftwright::editor
