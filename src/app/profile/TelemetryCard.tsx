import { Download, ScrollText, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { clearTelemetry, telemetry, telemetryText } from '../../engine/career/telemetry';
import { messageOf } from '../../engine/core/errors';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Toggle } from '../../ui/controls/Toggle';
import { sayRefused } from '../../ui/feedback/notify';
import { download } from '../../ui/files';
import { Card } from '../../ui/online/Card';
import { SITE } from '../../ui/site';

export function TelemetryCard(): ReactElement {
  const { isOn, events } = useStore(telemetry);
  const [isReading, setReading] = useState(false);
  const clear = (): void => void clearTelemetry(SITE).catch((error: unknown) => sayRefused(messageOf(error)));
  return (
    <Card title="Help improve the games" aside={events.length > 0 && `${events.length} events`}>
      <Toggle
        label="Record telemetry and crashes"
        hint="What happens in your games, without your name. It goes only to this arcade’s own server."
        checked={isOn}
        onChange={(checked) => telemetry.update({ isOn: checked })}
      />
      {events.length > 0 && (
        <div className="grid grid-cols-3 gap-2 *:px-1 *:text-sm">
          <Button onClick={() => setReading(true)}>
            <ScrollText /> Read
          </Button>
          <Button onClick={() => download('pentacade-telemetry.json', telemetryText())}>
            <Download /> Export
          </Button>
          <Button onClick={clear}>
            <Trash2 /> Clear
          </Button>
        </div>
      )}
      {isReading && (
        <Dialog isReading title="What was recorded" width="medium" onClose={() => setReading(false)}>
          <pre className="text-xs wrap-anywhere whitespace-pre-wrap">{telemetryText()}</pre>
        </Dialog>
      )}
    </Card>
  );
}
