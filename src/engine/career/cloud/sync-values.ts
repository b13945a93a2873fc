import { isEqual, isPlainObject, mapValues, pick, pickBy, union } from 'es-toolkit';
import { hashOf } from '../../core/hash';
import { PERSONAL_SETTINGS } from '../../storage/settings';
import { readStoredValues, writeStoredValues } from '../../storage/stored-value';
import { account } from '../account';
import { isProgress, mergeProgress } from '../merge';
import type { CloudItems, WriteOutcome } from './cloud-items';

const PROGRESS_ITEM = 'progress';
const SETTINGS_ITEM = 'settings';

type Fields = Record<string, unknown>;
type Values = Record<string, Fields>;
type Expendable = () => readonly string[];

/** Null if the cloud has nothing new. */
async function newsOf(cloud: CloudItems, item: string): Promise<Values | null> {
  if (cloud.stateOf(item) !== 'stored' || cloud.isUnchanged(item)) return null;
  const news = await cloud.read(item);
  return isPlainObject(news) ? (pickBy(news, isPlainObject) as Values) : {};
}

function send(
  cloud: CloudItems,
  item: string,
  values: object,
  expendable: Expendable,
): Promise<WriteOutcome> {
  const fingerprint = hashOf(values);
  const isThere = cloud.isUnchanged(item) && cloud.agreement(item)?.fingerprint === fingerprint;
  return isThere ? Promise.resolve('written') : cloud.write(item, values, fingerprint, expendable);
}

/** Progress merges, so that neither side loses any. */
export async function syncProgress(cloud: CloudItems, expendable: Expendable): Promise<WriteOutcome> {
  const theirs = await newsOf(cloud, PROGRESS_ITEM);
  if (theirs) {
    const merged = mergeProgress(readStoredValues(isProgress), theirs) as Values;
    writeStoredValues(pickBy(merged, (_fields, name) => isProgress(name)));
    // Merging the other way round shows whether this device has anything to add, whatever the order of lists.
    const hasNews = !isEqual(mergeProgress(theirs, merged), theirs);
    cloud.agree(PROGRESS_ITEM, hasNews ? '' : hashOf(readStoredValues(isProgress)));
  }
  return send(cloud, PROGRESS_ITEM, readStoredValues(isProgress), expendable);
}

/** Each game keeps what is about the person, and not the device, in `<game>:preferences`. */
function isPersonal(name: string): boolean {
  return name === 'settings' || name.endsWith(':preferences');
}

function personalPart(values: Values): Values {
  const personal = pickBy(values, (_fields, name) => isPersonal(name)) as Values;
  return mapValues(personal, (fields, name) =>
    name === 'settings' ? pick(fields, PERSONAL_SETTINGS) : fields,
  );
}

/** A field that was changed here stays, and any other takes the cloud's value. Tutorials stay seen. */
function mergeFields(ours: Fields, theirs: Fields, agreed: Fields | undefined): Fields {
  const changed = agreed && pickBy(ours, (value, field) => !isEqual(value, agreed[field]));
  const [seenHere, seenThere] = [ours.tutorialsSeen, theirs.tutorialsSeen];
  const seen = Array.isArray(seenHere) &&
    Array.isArray(seenThere) && { tutorialsSeen: union(seenThere, seenHere) };
  return { ...ours, ...theirs, ...changed, ...seen };
}

export async function syncSettings(cloud: CloudItems, expendable: Expendable): Promise<WriteOutcome> {
  const readOurs = (): Values => readStoredValues(isPersonal) as Values;
  const news = await newsOf(cloud, SETTINGS_ITEM);
  if (news) {
    const theirs = personalPart(news);
    const ours = readOurs();
    // A device that has just been linked takes the cloud's. After a restored backup, all of its own are newer.
    const isLinked = cloud.agreement(SETTINGS_ITEM) !== undefined;
    const agreed = isLinked ? account.getState().syncedSettings : {};
    const isRestored = isLinked && !cloud.followsAgreement(SETTINGS_ITEM);
    writeStoredValues(
      mapValues(theirs, (fields, name) =>
        mergeFields(ours[name] ?? {}, fields, isRestored ? {} : agreed[name]),
      ),
    );
    account.update({ syncedSettings: theirs });
    cloud.agree(SETTINGS_ITEM, hashOf(theirs));
  }
  const values = personalPart(readOurs());
  const outcome = await send(cloud, SETTINGS_ITEM, values, expendable);
  if (outcome === 'written') account.update({ syncedSettings: values });
  return outcome;
}
