import {
  isUndead,
  templatesById,
  toggleTemplate,
  type Template,
  type TemplateId,
} from '../../rules/templates';

interface Props {
  templates: readonly Template[];
  value: readonly TemplateId[];
  onChange: (value: TemplateId[]) => void;
}

/** One row for the undead templates, which exclude each other, and one for those that stack. */
export function TemplateChips({ templates, value, onChange }: Props) {
  const on = templatesById(templates, value);
  const rows = [templates.filter(isUndead), templates.filter((each) => !isUndead(each))];
  return (
    <div class="template-chips" role="group" aria-label="Templates">
      {rows.map((row, at) => (
        <div key={at} class="chips">
          {row.map((template) => (
            <button
              key={template.id}
              class="chip"
              aria-pressed={on.includes(template)}
              onClick={() => onChange(toggleTemplate(on, template).map(({ id }) => id))}
            >
              {template.name}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
