import { UserRound } from 'lucide';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/controls/Button';
import { FileButton } from '../../../ui/controls/FileButton';
import { Segmented } from '../../../ui/controls/Segmented';
import { Icon } from '../../../ui/display/Icon';
import { Banner, Wrap } from '../../../ui/layout/Layout';
import { useNotes, useUnread } from '../open-character';
import { Unread } from '../Unread';
import { portraitFrom } from './portrait-image';
import styles from './Portrait.module.css';

const CROPS = ['Start', '¼', 'Middle', '¾', 'End'].map((label, index) => ({ label, value: index / 4 }));

/** The photo, which a tap replaces, and the controls that follow a choice. They are drawn in two places. */
export function usePortrait(): { photo: ReactNode; controls: ReactNode } {
  const { portrait, setPortrait } = useNotes();
  const unread = useUnread();
  const [problem, setProblem] = useState<string | null>(null);
  // Only the crop is stored, so it can be moved for as long as the photo itself is at hand.
  const [chosen, setChosen] = useState<{ file: File; along?: number } | null>(null);

  async function choose(file: File, along?: number): Promise<void> {
    try {
      setPortrait(await portraitFrom(file, along));
      setChosen({ file, along });
      setProblem(null);
    } catch (error) {
      setProblem(error instanceof Error ? error.message : String(error));
    }
  }

  const photo = (
    <div className={styles.photo} data-empty={!portrait}>
      {portrait ? <img src={portrait} alt="Portrait" /> : <Icon of={UserRound} size={44} />}
      <FileButton label="Choose a photo" accept="image/*" onFile={choose} />
    </div>
  );
  const controls = (
    <>
      {unread.portrait && <Unread what="your portrait" />}
      {portrait && chosen && (
        <Segmented
          captioned
          label="Move the crop"
          options={CROPS}
          value={chosen.along}
          onChange={(along) => choose(chosen.file, along)}
        />
      )}
      {problem && <Banner role="alert">{problem}</Banner>}
    </>
  );
  return { photo, controls };
}

export function RemovePortrait(): ReactNode {
  const { portrait, setPortrait } = useNotes();
  // A portrait is outside undo, so the one that was removed is kept at hand.
  const [removed, setRemoved] = useState<string | null>(null);
  if (!portrait && !removed) return null;
  function toggle(): void {
    setRemoved(portrait);
    setPortrait(portrait ? null : removed);
  }
  return (
    <Wrap>
      <Button look="chip" onClick={toggle}>
        {portrait ? 'Remove photo' : 'Put it back'}
      </Button>
    </Wrap>
  );
}
