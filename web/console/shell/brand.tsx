import { Button, Group, Text } from '@mantine/core';
import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import icon from '../../demo/icon.svg';
import { useLanguage } from '../language/language.js';
import { useShellWords } from './wording.js';

export function Brand(): ReactNode {
  return (
    <Group gap={10} wrap="nowrap" flex="none">
      <img src={icon} alt="" width={28} height={28} />
      <Text size="lg" fw={700}>
        {useShellWords().product}
      </Text>
    </Group>
  );
}

export function LanguageButton(): ReactNode {
  const { language, choose } = useLanguage();
  const other = language === 'zh' ? 'en' : 'zh';
  return (
    <Button
      variant="subtle"
      size="compact-xs"
      ml="auto"
      fw={400}
      flex="none"
      lang={other}
      leftSection={<Languages />}
      onClick={() => choose(other)}
    >
      {useShellWords().otherLanguage}
    </Button>
  );
}
